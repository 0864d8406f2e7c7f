#pragma once

/// Compiles a function twice, with the instruction set and without, and chooses as the program
/// loads. ThreadSanitizer is not running yet by then, and would crash in the choice.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define SUFFIXSCOPE_FASTER_WITH(instructions) [[gnu::target_clones(instructions, "default")]]
#else
#define SUFFIXSCOPE_FASTER_WITH(instructions)
#endif
