<?xml version="1.0" encoding="UTF-8"?>
<!-- A first Spring Boot application. release/trial copies it out of the checkout, and sets the parent's version. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>SPRING_BOOT</version>
    <relativePath/>
  </parent>
  <groupId>example</groupId>
  <artifactId>newcomer</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-spring-boot-starter</artifactId>
      <version>${summarizer.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The unpacked bundle stands in for Maven Central. -->
    <profile>
      <id>bundle</id>
      <activation>
        <property>
          <name>bundle</name>
        </property>
      </activation>
      <repositories>
        <repository>
          <id>bundle</id>
          <url>file:${bundle}</url>
          <releases>
            <checksumPolicy>fail</checksumPolicy>
          </releases>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>
