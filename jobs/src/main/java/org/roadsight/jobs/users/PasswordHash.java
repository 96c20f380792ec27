package org.roadsight.jobs.users;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** A password after PBKDF2 with HMAC-SHA256. The salt and the key are in hexadecimal. */
public record PasswordHash(int rounds, String salt, String key) {
  private static final int SALT_BYTES = 16;
  private static final int KEY_BITS = 256;
  private static final HexFormat HEX = HexFormat.of();

  static PasswordHash of(String password, int rounds) {
    byte[] salt = new byte[SALT_BYTES];
    new SecureRandom().nextBytes(salt);
    return new PasswordHash(
        rounds, HEX.formatHex(salt), HEX.formatHex(derive(password, salt, rounds)));
  }

  boolean matches(String password) {
    return MessageDigest.isEqual(HEX.parseHex(key), derive(password, HEX.parseHex(salt), rounds));
  }

  /** Keyboards differ in how they compose the same letter. */
  private static byte[] derive(String password, byte[] salt, int rounds) {
    char[] letters = Normalizer.normalize(password, Normalizer.Form.NFKC).toCharArray();
    try {
      return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
          .generateSecret(new PBEKeySpec(letters, salt, rounds, KEY_BITS))
          .getEncoded();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
