<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.summarizer4j</groupId>
    <artifactId>summarizer-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>summarizer-spark</artifactId>
  <name>summarizer4j spark</name>
  <description>A summary column for a Spark Dataset, as an ML transformer and a SQL function</description>

  <properties>
    <!-- Built and tested on the oldest Spark; the example runs the same classes on the newest. -->
    <scala.suffix>2.12</scala.suffix>
    <tested.spark>3.5.10</tested.spark>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-api</artifactId>
    </dependency>
    <!-- The application brings this or summarizer-cuda. -->
    <dependency>
      <groupId>io.github.summarizer4j</groupId>
      <artifactId>summarizer-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- Before MLlib, through which Maven would pick a Scala library too old for Spark 4. -->
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_${scala.suffix}</artifactId>
      <version>${tested.spark}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_${scala.suffix}</artifactId>
      <version>${tested.spark}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>io.github.summarizer4j.spark</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <!-- The Gson in Spark 3.5's distribution, which EngineLoaderTest puts first. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>old-gson</id>
            <phase>process-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.google.code.gson</groupId>
                  <artifactId>gson</artifactId>
                  <version>2.2.4</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>
            --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
            --add-opens=java.base/java.net=ALL-UNNAMED
            --add-opens=java.base/java.nio=ALL-UNNAMED
            --add-opens=java.base/java.util=ALL-UNNAMED
            --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
            --add-opens=java.base/sun.util.calendar=ALL-UNNAMED
            -XX:TieredStopAtLevel=1
          </argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>too-new-for-spark-3</id>
      <activation>
        <jdk>[18,)</jdk>
      </activation>
      <properties>
        <scala.suffix>2.13</scala.suffix>
        <tested.spark>${spark.version}</tested.spark>
      </properties>
    </profile>
  </profiles>
</project>
