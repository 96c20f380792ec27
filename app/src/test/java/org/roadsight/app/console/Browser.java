package org.roadsight.app.console;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.roadsight.app.console.access.LocalGate;
import org.roadsight.app.console.kit.Visit;

/**
 * The one Chromium that all tests share, as {@code @RegisterExtension static final Browser browser
 * = new Browser()}. Each test starts with no cookies, and fails if a page had a JavaScript error or
 * broke the content security policy.
 */
public final class Browser implements BeforeEachCallback, AfterEachCallback {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private ChromeDriver driver;

  private record Running(ChromeDriver driver) implements AutoCloseable {
    @Override
    public void close() {
      driver.quit();
    }
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    driver =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .computeIfAbsent(Running.class, _ -> new Running(start()), Running.class)
            .driver();
    driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
    look(1280, 800, false);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    // A refused request is logged too, but is the test's own to judge.
    List<String> errors =
        driver.manage().logs().get(LogType.BROWSER).getAll().stream()
            .filter(entry -> entry.getLevel().equals(Level.SEVERE))
            .map(LogEntry::getMessage)
            .filter(
                it ->
                    !it.matches(
                        "(?s).*(Failed to load resource|htmx\\.min\\.js \\S+ \"(Response Status|htmx:(send|after))).*"))
            .toList();
    driver.get("about:blank");
    assertThat(errors).as("JavaScript errors").isEmpty();
  }

  /** For a test whose pages are meant to be refused. */
  public void forgiveErrors() {
    var _ = driver.manage().logs().get(LogType.BROWSER);
  }

  public ChromeDriver driver() {
    return driver;
  }

  /** Opens an address as someone who has given this name. */
  public void openAs(String name, String address) {
    driver.executeCdpCommand(
        "Network.setCookie",
        Map.of(
            "name", LocalGate.COOKIE, "value", Visit.encoded(name), "url", address, "path", "/"));
    open(address);
  }

  public void open(String address) {
    driver.get(address);
  }

  /** Waits for the first match of a CSS selector. */
  public WebElement find(String selector) {
    until(selector + " is there", () -> !all(selector).isEmpty());
    return driver.findElement(By.cssSelector(selector));
  }

  /** The matches right now. */
  public List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  public void awaitText(String selector, String part) {
    until(
        "%s shows \"%s\"".formatted(selector, part),
        () -> all(selector).stream().anyMatch(it -> it.getText().contains(part)));
  }

  /** Types into whatever has the focus. */
  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  public void until(String expectation, BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!holds(condition)) {
      if (Instant.now().isAfter(deadline)) {
        throw new AssertionError(
            "Expected that %s, but the page says:%n%s"
                .formatted(expectation, driver.findElement(By.tagName("body")).getText()));
      }
      sleepUninterruptibly(Duration.ofMillis(30));
    }
  }

  /** Sets the size of the window's content, and the system's theme. */
  public void look(int width, int height, boolean dark) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    var scheme = Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme)));
  }

  /** Writes NAME.png into the folder that $ROADSIGHT_SCREENSHOTS names, if it is set. */
  public void screenshot(String name) {
    String folder = System.getenv("ROADSIGHT_SCREENSHOTS");
    if (folder != null) {
      try {
        Files.write(
            Files.createDirectories(Path.of(folder)).resolve(name + ".png"),
            driver.getScreenshotAs(OutputType.BYTES));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static boolean holds(BooleanSupplier condition) {
    try {
      return condition.getAsBoolean();
    } catch (StaleElementReferenceException | NoSuchElementException changing) {
      return false;
    }
  }

  /** With both programs named, Selenium looks for neither and downloads nothing. */
  private static ChromeDriver start() {
    SELENIUM.setLevel(Level.SEVERE);
    var options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
        options);
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () ->
                new AssertionError("The console's tests need chromium and chromedriver on PATH."));
  }
}
