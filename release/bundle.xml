<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>bundle</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${staging}</directory>
      <outputDirectory/>
      <!-- Central writes each artifact's maven-metadata.xml itself. -->
      <includes>
        <include>**/${project.version}/*</include>
      </includes>
      <!-- Signatures need no checksums, and Central limits the number of files. -->
      <excludes>
        <exclude>**/*.asc.*</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
