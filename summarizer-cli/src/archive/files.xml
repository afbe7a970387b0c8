<?xml version="1.0" encoding="UTF-8"?>
<!-- What both archives hold beside their jars. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <fileSets>
    <fileSet>
      <directory>src/archive/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>*.md</include>
        <include>docs/*.md</include>
        <include>examples/*.txt</include>
        <include>examples/*.md</include>
      </includes>
      <fileMode>0644</fileMode>
    </fileSet>
  </fileSets>
</component>
