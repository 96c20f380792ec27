package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.net.PercentEscaper;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A network address, with its sign-in set apart. No part of it may be shown. */
final class Address {
  /** People paste passwords unescaped, so the sign-in runs up to the last @ before the path. */
  private static final Pattern PARTS =
      Pattern.compile(
          "(?<scheme>[A-Za-z]+)://(?:(?<user>[^/:]*)(?::(?<password>[^/]*))?@)?"
              + "(?<rest>[^#]+)(?:#(?<fragment>.*))?");

  private static final PercentEscaper IN_SIGN_IN = new PercentEscaper("-._~", false);
  private static final PercentEscaper AFTER_HOST =
      new PercentEscaper("-._~!$&'()*+,;=:@/?%[]", false);

  private final URI uri;
  private final @Nullable String user;
  private final String password;
  private final @Nullable String fragment;

  private Address(Matcher parts) throws URISyntaxException {
    uri =
        new URI(
            Ascii.toLowerCase(parts.group("scheme"))
                + "://"
                + AFTER_HOST.escape(parts.group("rest")));
    user = parts.group("user") == null ? null : unescaped(parts.group("user"));
    password = unescaped(Strings.nullToEmpty(parts.group("password")));
    fragment = parts.group("fragment");
  }

  static Address parse(String text) throws Outage {
    var malformed =
        new Outage("its source is no valid address (in a password, write / as %2F and % as %25)");
    Matcher parts = PARTS.matcher(text);
    try {
      if (!parts.matches()) {
        throw malformed;
      }
      var address = new Address(parts);
      // Of a password with a bare slash, one half would be taken for the port.
      if (!Strings.nullToEmpty(address.uri.getRawAuthority())
          .matches("(\\[.+]|[^:]+)(:\\d{1,5})?")) {
        throw malformed;
      }
      return address;
    } catch (URISyntaxException _) {
      throw malformed;
    }
  }

  /** Without the sign-in and the fragment. */
  URI uri() {
    return uri;
  }

  Optional<String> user() {
    return Optional.ofNullable(user);
  }

  String password() {
    return password;
  }

  Optional<String> fragment() {
    return Optional.ofNullable(fragment);
  }

  /** In lower case, and without a last slash. */
  String path() {
    return Ascii.toLowerCase(uri.getRawPath()).replaceFirst("/$", "");
  }

  /** As FFmpeg takes it. */
  String withSignIn() {
    String signIn =
        user == null ? "" : IN_SIGN_IN.escape(user) + ":" + IN_SIGN_IN.escape(password) + "@";
    return uri.toString().replaceFirst("://", "://" + signIn);
  }

  /** A plus, and a percent sign that starts no escape, stand for themselves. */
  private static String unescaped(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
