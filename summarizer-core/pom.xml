<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.summarizer4j</groupId>
    <artifactId>summarizer-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>summarizer-core</artifactId>
  <name>summarizer4j core</name>
  <description>Networks, beam search, ONNX Runtime inference and the bundled model</description>

  <dependencies>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-text</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>${onnxruntime.version}</version>
    </dependency>
    <dependency>
      <groupId>ai.djl</groupId>
      <artifactId>api</artifactId>
      <version>${djl.version}</version>
    </dependency>
    <!-- The last build that runs wherever ONNX Runtime does. Later ones, up to 0.40.0, hold the same
         native tokenizer (0.21.0), but need glibc 2.34, which RHEL 8 and Debian 11 lack. -->
    <dependency>
      <groupId>ai.djl.huggingface</groupId>
      <artifactId>tokenizers</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-util-onnx</artifactId>
      <version>4.3.2</version>
    </dependency>
    <!-- Tribuo asks for 3.25, which also works, but makes Java 24 and later warn of sun.misc.Unsafe. -->
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
      <version>4.37.1</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <!-- Jinjava's older versions of these could displace those that an application's Jackson needs. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.23</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <!-- Runs chat templates. No other model loads it. -->
    <dependency>
      <groupId>com.hubspot.jinjava</groupId>
      <artifactId>jinjava</artifactId>
      <version>2.8.4</version>
      <exclusions>
        <!-- Annotations and code generators, which nothing needs at run time. -->
        <exclusion>
          <groupId>com.hubspot.immutables</groupId>
          <artifactId>hubspot-style</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.derive4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.google.code.findbugs</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- For Jinjava, which has no module name. ChatTemplate does the same at run time. -->
              <compilerArgs combine.children="append">
                <arg>--add-reads=io.github.summarizer4j.core=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>Only summarizer-train depends on PyTorch, and a library binds no logger.</message>
                  <excludes>
                    <exclude>ai.djl.pytorch</exclude>
                    <exclude>org.pytorch</exclude>
                    <exclude>org.slf4j:slf4j-nop:*:*:compile</exclude>
                    <exclude>org.slf4j:slf4j-nop:*:*:runtime</exclude>
                  </excludes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- This module's public API is that of summarizer-api. -->
          <sourcepath>${project.basedir}/../summarizer-api/src/main/java</sourcepath>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
