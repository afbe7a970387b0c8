package io.github.summarizer4j.internal.text;

import io.github.summarizer4j.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits text into sentences, in linear time. It reads ordinary text in any script, text that has
 * lost its capitals or the spaces after its stops, and the tokenized form of research corpora.
 */
public final class Sentences {
  private static final String STOPS = ".!?…";

  /** Unicode's sentence terminals of living scripts, which end a sentence wherever they stand. */
  private static final String SCRIPT_STOPS = "。｡！？।॥؟۔։።፧။។៕།᠃";

  private static final String CLOSERS = "\"'’”»“)]」』）*†";
  private static final String OPENERS = "\"'`‘“«([";
  private static final int LONGEST_ABBREVIATION = 8;

  /** These stand before a name, so they never end a sentence. */
  private static final Set<String> TITLES =
      Words.setOf(
          """
          adm atty brig capt cf cmdr col cpl det dr e.g ft gen gov hon i.e insp lt maj messrs mr mrs
          ms mt pfc pres prof pvt rep reps rev sen sens sgt spc supt v vs
          bzw dott dra ee evtl ggf hr inkl mevr mlle mme mgr sra srta vgl zzgl им проф ул""");

  /** These end a sentence only before a word that usually opens one. */
  private static final Set<String> ABBREVIATIONS =
      Words.setOf(
          """
          al approx apr ariz assn aug ave blvd bros calif co colo conn corp dec dept etc feb fla inc
          jan jr ltd mich nov oct ph.d rd sep sept sr st va
          abs av avda bd ca dipl ing mio mrd nr sig str tel tsd uu млн млрд руб тыс""");

  /** These are abbreviations only before a number. */
  private static final Set<String> NUMBER_LABELS = Words.setOf("art ch eq fig no nos p pp sec vol");

  /** German writes an ordinal with a full stop, and the noun after it with a capital. */
  private static final Pattern ORDINAL =
      Pattern.compile(
          "(?:\\b(?:[Aa]m|[Ii]m|[Vv]om|[Zz]u[mr]|beim|[Dd](?:e[mnrs]|as|ie)|[Ss]eine?[mnr]?|[Ii]hre?[mnr]?)"
              + " \\d{1,3}\\. )|\\d\\. (?:Januar|Februar|März|Mai|Juni|Juli|Oktober|Dezember)\\b");

  /** Two plain words around a stop, unlike "java.lang.Thread" or "File.ReadAll". */
  private static final Pattern GLUED =
      Pattern.compile(
          "[\"“(]?[\\p{L}\\d$£€][\\p{L}\\d,'’%-]*(?:\\.\\d+%?)?[\\p{Ll}\\d%)]?[.!?][\"”)]?"
              + "[\"“]?\\p{Lu}[\\p{Ll}'’-]*+[,:]?");

  private static final int LONGEST_WORD = 40;
  private static final int LONGEST_QUOTATION = 400;

  /** Thai has no full stop, and sets a space after a clause. */
  private static final int SHORTEST_THAI_SENTENCE = 50;

  private final String text;
  private final boolean cased;

  /** Whether many stops lack their space. */
  private final boolean glued;

  public Sentences(String text) {
    this.text = text;
    cased = isCased(text);
    int gluedStops = 0;
    int stops = 0;
    for (int at = text.indexOf('.'); at >= 0; at = text.indexOf('.', at + 1)) {
      stops++;
      gluedStops += isGlued(at, at + 1) ? 1 : 0;
    }
    glued = gluedStops > 1 && 8 * gluedStops > stops;
  }

  /** Whether most sentences open with a capital. */
  public static boolean isCased(CharSequence text) {
    int balance = 0;
    for (int at = 0; at + 2 < text.length(); at++) {
      if (text.charAt(at) == '.' && Words.isSpace(text.charAt(at + 1))) {
        char next = text.charAt(at + 2);
        balance += Character.isUpperCase(next) ? 2 : Character.isLowerCase(next) ? -1 : 0;
      }
    }
    return balance >= -1 && text.chars().anyMatch(Character::isUpperCase);
  }

  /** Whether a stretch of text ends as a sentence does. */
  public static boolean isWhole(CharSequence text, Span span) {
    char last = lastMark(text, span);
    return STOPS.indexOf(last) >= 0 || SCRIPT_STOPS.indexOf(last) >= 0 || isThai(last);
  }

  /** The last character before any closing quotes and brackets. */
  public static char lastMark(CharSequence text, Span span) {
    int at = span.end() - 1;
    while (at > span.start() && (text.charAt(at) == ' ' || CLOSERS.indexOf(text.charAt(at)) >= 0)) {
      at--;
    }
    return text.charAt(at);
  }

  /** Returns the sentences in order. Together they hold every character but white space. */
  public static List<Span> split(String text) {
    Sentences splitter = new Sentences(text);
    List<Span> sentences = new ArrayList<>();
    Wraps.blocks(text, splitter.cased).forEach(it -> sentences.addAll(splitter.split(it, false)));
    return sentences;
  }

  /**
   * Splits one paragraph.
   *
   * @param casual whether it is chat, where a sentence may open in lower case in any text
   */
  public List<Span> split(Span block, boolean casual) {
    List<Span> sentences = new ArrayList<>();
    boolean capitals = cased && !(casual && Character.isLowerCase(text.charAt(block.start())));
    boolean inCorners = false;
    int start = block.start();
    boolean inQuotation = false;
    for (int at = start; at < block.end(); at++) {
      char c = text.charAt(at);
      inQuotation ^= isDetachedStraightQuote(at);
      inCorners = c == '「' || (inCorners && c != '」');
      boolean certain = c > 0x500 && !inCorners && SCRIPT_STOPS.indexOf(c) >= 0;
      certain |= at - start >= SHORTEST_THAI_SENTENCE && endsThaiClause(at, block.end());
      if (!certain && STOPS.indexOf(c) < 0) {
        continue;
      }
      int stop = at;
      int end = skip(skip(stop + 1, STOPS, block.end()), CLOSERS, block.end());
      end -= opensQuotation(start, end, block.end()) ? 1 : 0;
      at = end - 1;
      if (certain || endsSentence(start, stop, end, block.end(), capitals)) {
        end = afterDetachedClosers(end, block.end(), inQuotation && isSpace(stop - 1));
        sentences.add(Words.trimmed(text, start, end));
        start = end;
        at = end - 1;
        inQuotation = false;
      }
    }
    if (start < block.end()) {
      sentences.add(Words.trimmed(text, start, block.end()));
    }
    return sentences;
  }

  /** As in {@code He left."Why?" she asked}, where a space was lost. */
  private boolean opensQuotation(int start, int end, int limit) {
    if (end == limit || text.charAt(end - 1) != '"' || !Character.isLetter(text.charAt(end))) {
      return false;
    }
    int last = end - 2;
    while (last >= Math.max(start, end - LONGEST_QUOTATION) && text.charAt(last) != '"') {
      last--;
    }
    return last < start || text.charAt(last) != '"' || !Character.isLetter(text.charAt(last + 1));
  }

  private boolean endsSentence(int start, int stop, int end, int limit, boolean capitals) {
    if (end == limit) {
      return false;
    }
    if (!isSpace(end)) {
      return isGlued(stop, end)
          && (glued || opensSentence(end))
          && !isAbbreviation(start, stop, end, false);
    }
    int next = end;
    while (next < limit - 1 && isSpace(next)) {
      next++;
    }
    boolean interjected =
        text.charAt(stop) != '.' && (text.startsWith("-- ", next) || text.startsWith("— ", next));
    if (interjected || ",;:".indexOf(text.charAt(next)) >= 0) {
      return false;
    }
    boolean detached = isSpace(stop - 1);
    boolean ellipsis = text.charAt(stop) == '…' || text.startsWith("..", stop);
    next = skip(next, OPENERS, limit - 1);
    if (Character.isLowerCase(text.charAt(next)) && (ellipsis || (capitals && !detached))) {
      return false;
    }
    if (text.charAt(stop) != '.' || ellipsis) {
      return true;
    }
    boolean spacedEllipsis = text.charAt(next) == '.';
    return !spacedEllipsis && !isAbbreviation(start, detached ? stop - 1 : stop, next, detached);
  }

  private boolean isAbbreviation(int start, int end, int next, boolean detached) {
    int from = Math.max(start, end);
    while (from > start && end - from <= LONGEST_ABBREVIATION && isWordPart(from - 1)) {
      from--;
    }
    String word = text.substring(from, Math.max(from, end)).toLowerCase(Locale.ROOT);
    if (TITLES.contains(word)) {
      return true;
    }
    if (NUMBER_LABELS.contains(word) && Character.isDigit(text.charAt(next))) {
      return true;
    }
    if (detached || word.isEmpty()) {
      return false;
    }
    if (Character.isDigit(word.charAt(0))) {
      boolean itemNumber = Words.trimmed(text, start, end).start() == from && word.length() <= 2;
      return itemNumber || isOrdinal(from, end);
    }
    boolean possessive =
        from > start && word.equals("s") && "'’".indexOf(text.charAt(from - 1)) >= 0;
    boolean initials = word.length() == 1 ? !possessive : word.charAt(word.length() - 2) == '.';
    return (initials || ABBREVIATIONS.contains(word)) && !opensSentence(next);
  }

  private boolean isOrdinal(int from, int stop) {
    Matcher ordinal =
        ORDINAL
            .matcher(text)
            .region(Math.max(0, from - LONGEST_ABBREVIATION), Math.min(text.length(), stop + 12))
            .useTransparentBounds(true);
    return ordinal.find() && ordinal.start() < stop && ordinal.end() > stop;
  }

  private boolean isGlued(int stop, int next) {
    if (stop < 2
        || isSpace(next)
        || (isSpace(stop - 2) && !Character.isDigit(text.charAt(stop - 1)))) {
      return false;
    }
    int from = stop;
    int to = next;
    while (!isSpace(from - 1) && stop - from < LONGEST_WORD) {
      from--;
    }
    while (!isSpace(to) && to - next < LONGEST_WORD) {
      to++;
    }
    return GLUED.matcher(text).region(from, to).matches();
  }

  private boolean endsThaiClause(int at, int limit) {
    return isThai(text.charAt(at))
        && at + 2 < limit
        && isSpace(at + 1)
        && isThai(text.charAt(at + 2));
  }

  private static boolean isThai(char c) {
    return c >= '\u0e01' && c <= '\u0e4e';
  }

  private boolean opensSentence(int at) {
    int end = at;
    while (end < text.length() && end - at <= LONGEST_ABBREVIATION && isWordPart(end)) {
      end++;
    }
    return Character.isUpperCase(text.charAt(at))
        && StopWords.contains(text.substring(at, end).toLowerCase(Locale.ROOT));
  }

  /** Tokenized text sets a closing mark apart from the stop before it. */
  private int afterDetachedClosers(int end, int limit, boolean inQuotation) {
    while (end + 1 < limit && text.charAt(end) == ' ') {
      int length = text.startsWith("''", end + 1) ? 2 : 1;
      char mark = text.charAt(end + 1);
      boolean closes =
          length == 2 || "’”)»".indexOf(mark) >= 0 || (inQuotation && CLOSERS.indexOf(mark) >= 0);
      if (!closes || !isSpace(end + 1 + length)) {
        break;
      }
      end += 1 + length;
      inQuotation = false;
    }
    return end;
  }

  private boolean isDetachedStraightQuote(int at) {
    return "'\"`".indexOf(text.charAt(at)) >= 0 && isSpace(at - 1) && isSpace(at + 1);
  }

  private int skip(int at, String characters, int limit) {
    while (at < limit && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private boolean isWordPart(int at) {
    return Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '.';
  }

  private boolean isSpace(int at) {
    return at < 0 || at >= text.length() || Words.isSpace(text.charAt(at));
  }
}
