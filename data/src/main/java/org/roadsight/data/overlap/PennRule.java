package org.roadsight.data.overlap;

import static java.util.function.UnaryOperator.identity;

import com.google.common.collect.ImmutableSet;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One kind of Penn Treebank token.
 *
 * @param pattern if it has a group, that is the token and the rest is what must follow
 * @param starts the ASCII characters with which it can begin
 */
record PennRule(Pattern pattern, BitSet starts, UnaryOperator<String> spelling) {
  /** The longest token. It bounds the time and the stack that a text without spaces takes. */
  static final int REACH = 400;

  private static final String LETTER = "[\\p{L}\\p{M}]";
  private static final String ALNUM = "[\\p{L}\\p{M}\\p{Nd}]";
  private static final String APOSTROPHE = "['’]";
  private static final String WORD = LETTER + ALNUM + "*(?:[.!?]" + LETTER + ALNUM + "*)*";
  private static final String CLITIC = APOSTROPHE + "(?i:[msd]|re|ve|ll)";
  private static final String PART = "(?:[dDoOlL]" + APOSTROPHE + ALNUM + ")?" + ALNUM + "+";
  private static final String SLASHED = "[A-Za-z0-9]+(?:-[A-Za-z]+){0,2}";
  private static final String INITIALS = "[A-Za-z](?:\\.[A-Za-z])+";

  private static final String HYPHENATED =
      "[A-Za-z0-9][A-Za-z0-9.,]*(?:-(?:" + INITIALS + "\\.|[A-Za-z0-9]+))+";

  /** Before one of these with a capital, a lone letter's full stop ends a sentence. */
  private static final Set<String> OPENERS =
      words(
          """
          a about according additionally after an as at but earlier he her here however if in it
          last many more mr. ms. now once one other our she since so some such that the their then
          there these they this we what when while yet you
          """);

  /** These keep their full stop in any case. */
  private static final Set<String> SHORT =
      words(
          """
          jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thurs fri
          ala ariz calif colo conn ct dak fla ga ind kan kans ky md mich minn mo mont neb nev okla
          penn tenn va vt wis wisc wyo inc co cos corp pty ptys pte ptes ltd plc rt bancorp dept bhd
          assn univ intl sys tel est ext sq jr sr bros esq blvd rd etc al seq bldg mr mrs ms dr drs
          prof profs sen sens rep reps atty attys lt col gen messrs gov govs adm rev maj sgt cpl pvt
          mt capt st ste ave pres lieut hon brig cmdr comdr pfc spc supt supts det mme mlle invt elec
          natl mfg mtg vs alex wm jos cie cf treas ph ft adj adv asst assoc ens insp msgr sfc
          """);

  /** These are words too, and keep it only with a capital. */
  private static final Set<String> STATES = words("az ark del ill la mass miss ore pa tex wash");

  /** These keep it before a number. */
  private static final Set<String> BEFORE_NUMBER = words("ca fig figs prop no nos art pp op");

  private static final Map<String, String> SIGNS =
      Map.ofEntries(
          Map.entry("(", "-lrb-"),
          Map.entry(")", "-rrb-"),
          Map.entry("[", "-lsb-"),
          Map.entry("]", "-rsb-"),
          Map.entry("{", "-lcb-"),
          Map.entry("}", "-rcb-"),
          Map.entry("£", "#"),
          Map.entry("€", "$"),
          Map.entry("¤", "$"),
          Map.entry("¢", "cents"),
          Map.entry("¼", "1/4"),
          Map.entry("½", "1/2"),
          Map.entry("¾", "3/4"),
          Map.entry("⅓", "1/3"),
          Map.entry("⅔", "2/3"));

  static final List<PennRule> ALL =
      List.of(
          kept(
              "(?i)(can(?=not)|gon(?=na)|got(?=ta)|wan(?=na)|lem(?=me)|gim(?=me))(?:not|na|ta|me)"),
          rule(
              "</?[A-Za-z][\\w:.-]*(?: +[A-Za-z][\\w:.-]*(?: *= *(?:\"[^\"]*\"|'[^']*'))?)* */?>",
              PennRule::unbroken),
          rule("&amp;|&lt;|&gt;|&quot;|&apos;|&nbsp;", PennRule::entity),
          kept("(" + WORD + ")" + CLITIC),
          kept("([A-Za-z]*[A-MO-Za-mo-z])(?i:n" + APOSTROPHE + "t)"),
          kept(WORD),
          kept(APOSTROPHE + "(?i:n" + APOSTROPHE + "|em|till?|cause|[2-9]0s)|’[nN]"),
          kept("('[nN]) "),
          kept("(" + APOSTROPHE + "[0-9]{2}) "),
          kept("[A-HJ-XZn]" + APOSTROPHE + LETTER + "{2,}"),
          kept(LETTER + "+[aeiouyAEIOUY]" + APOSTROPHE + "[aeiouA-Z]" + LETTER + "*"),
          kept("[lLdDjJ]" + APOSTROPHE),
          kept("([yY]" + APOSTROPHE + ")" + LETTER),
          kept("https?://[^\\s\"<>|()]+[^\\s\"<>|.!?(){},-]"),
          kept("[A-Za-z0-9][^\\s\"<>|()]*@(?:[^\\s\"<>|().]+\\.)*[^\\s\"<>|().]+"),
          kept("@[A-Za-z_]\\w*|#" + LETTER + "+"),
          rule("(" + CLITIC + ")[^A-Za-z]", PennRule::straight),
          rule("(?i)n" + APOSTROPHE + "t", PennRule::straight),
          kept("[0-9]{1,2}[-/][0-9]{1,2}[-/][0-9]{2,4}"),
          kept("[-+]?(?:\\p{Nd}*(?:[.:,]\\p{Nd}+)+|\\p{Nd}+)"),
          rule("(?:[0-9]{1,4}[- ])?[0-9]{1,4}/[0-9]{1,4}", PennRule::unbroken),
          rule(
              "(?:\\([0-9]{2,3}\\) ?|(?:\\+\\+?)?(?:[0-9]{2,4}[- ])?[0-9]{2,4}[- ])[0-9]{3,4}[- ]?[0-9]{3,5}",
              PennRule::unbroken),
          kept(SLASHED + "(?:/" + SLASHED + "){1,2}"),
          kept("[A-Z]*\\$"),
          kept(anyOf(SHORT) + "\\."),
          kept("(?=[A-Z])" + anyOf(STATES) + "\\."),
          kept("(" + anyOf(BEFORE_NUMBER) + "\\.) ?[0-9]"),
          kept("([A-Za-z])\\. +(?=[A-Z])" + anyOf(OPENERS) + " "),
          kept("[A-Za-z](?:\\.[A-Za-z])*\\."),
          kept("(" + WORD + "\\.)[,;:]"),
          kept("(" + PART + "(?:[-_‐‑]" + PART + ")*\\.)[,;:]"),
          kept("(" + HYPHENATED + "\\.)[,;:]"),
          kept(HYPHENATED),
          kept(PART + "(?:[-_‐‑]" + PART + ")*"),
          kept("[A-Z]+(?:[+&][A-Z]+)+"),
          rule("([<>]?[:;=][-o*']?[()DPdpO\\\\{@|\\[\\]])[^A-Za-z0-9]", PennRule::unbroken),
          kept("-{5,}|\\*+|#+|@+|_+|[?!]+|<<|>>"),
          rule("-{1,4}|[–—―]|\\.{3,5}|…|\"|''?|[`‘’“”«»‹›]{1,2}", PennRule::punctuation),
          rule(
              "[\\p{P}\\p{S}\\p{No}&&[\\x{0}-\\x{2BFF}]]|[、。！-～]",
              it -> SIGNS.getOrDefault(it, it)));

  boolean mayStartWith(char first) {
    return first > 127 || starts.get(first);
  }

  private static PennRule kept(String pattern) {
    return rule(pattern, identity());
  }

  @SuppressWarnings("JdkObsolete") // only hitEnd tells whether more text could still match
  private static PennRule rule(String regex, UnaryOperator<String> spelling) {
    Pattern pattern = Pattern.compile(regex);
    var starts = new BitSet();
    for (char first = 0; first < 128; first++) {
      Matcher match = pattern.matcher(String.valueOf(first));
      starts.set(first, match.lookingAt() || match.hitEnd());
    }
    return new PennRule(pattern, starts, spelling);
  }

  private static String unbroken(String token) {
    return token.replace(' ', '\u00A0').replace("(", "-lrb-").replace(")", "-rrb-");
  }

  private static String straight(String token) {
    return token.replace('’', '\'');
  }

  private static String entity(String token) {
    return Map.of("&amp;", "&", "&lt;", "<", "&gt;", ">").getOrDefault(token, "");
  }

  /** Two curly quotation marks in a row make a token that COCO does not know to drop. */
  private static String punctuation(String token) {
    return token.startsWith("-") || token.startsWith(".") || token.matches("[–—―…\"]")
        ? ""
        : token
            .replaceAll("[“«]", "``")
            .replaceAll("[”»]", "''")
            .replaceAll("[‘‹]", "`")
            .replaceAll("[’›]", "'");
  }

  private static String anyOf(Set<String> words) {
    return "(?i:" + String.join("|", words).replace(".", "\\.") + ")";
  }

  private static Set<String> words(String text) {
    return ImmutableSet.copyOf(text.strip().split("\\s+"));
  }
}
