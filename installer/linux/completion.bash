# shellcheck shell=bash
# Reads the commands, options and choices from the program's own help, so it cannot fall behind.
_suffixscope() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word command=() help words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word != -* ]]; then
            command=("$word")
            break
        fi
    done
    help=$("$1" "${command[@]}" --help 2>/dev/null)
    if [[ $current == -* ]]; then
        words=$(awk '/^  -/ { gsub(",", " ", $1); print $1 }' <<<"$help")
    elif ((${#command[@]} == 0)); then
        words=$(awk '/^  [a-z]/ { print $1 }' <<<"$help")
    else
        words=$(awk -v option="$previous" \
            '$1 == option && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _suffixscope suffixscope
