<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.summarizer4j</groupId>
    <artifactId>summarizer-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>boundaries</artifactId>
  <name>summarizer4j boundaries</name>
  <description>Tests of what each module and package may use and show. Not published</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-eval</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-train</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-spark</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-spring-boot-starter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-spring-ai</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-langchain4j</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
