<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.suffixscope.suffixscope</id>
  <name>SuffixScope</name>
  <summary>Build, check and explore the suffix array of any file</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Drop a file of any size on the window, and SuffixScope builds its suffix array inside a
      memory budget and shows the work as it goes.
    </p>
    <ul>
      <li>Browse the rows, search, and find repeats in texts, genomes and folders</li>
      <li>Learn why an array from another program fails its check</li>
      <li>Step through prefix doubling, SA-IS and Kasai's algorithm on your own text</li>
    </ul>
  </description>
  <launchable type="desktop-id">suffixscope.desktop</launchable>
  <provides>
    <binary>suffixscope</binary>
    <binary>suffixscope-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
