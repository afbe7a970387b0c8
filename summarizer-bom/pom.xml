<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.summarizer4j</groupId>
    <artifactId>summarizer-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>summarizer-bom</artifactId>
  <packaging>pom</packaging>
  <name>summarizer4j bom</name>
  <description>One version for all of summarizer4j's modules</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-text</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-data</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-cuda</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-eval</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-train</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.summarizer4j</groupId>
        <artifactId>summarizer-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Published without its parent, whose versions of other libraries would override an application's. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <configuration>
          <flattenMode>bom</flattenMode>
          <pomElements>
            <properties>remove</properties>
          </pomElements>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
