package newcomer;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Prints how a file was summarized, and then its summary. */
@SpringBootApplication
public class Application {
  public static void main(String[] arguments) {
    SpringApplication.run(Application.class, arguments);
  }

  @Bean
  CommandLineRunner summarize(Summarizer summarizer) {
    return arguments -> {
      Summary summary = summarizer.summarize(Files.readString(Path.of(arguments[0])));
      System.out.println(summary.method());
      System.out.println(summary.text());
    };
  }
}
