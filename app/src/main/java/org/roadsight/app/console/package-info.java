/**
 * The web console. {@link org.roadsight.app.console.Console} lists its areas, each a package built
 * from {@code kit}. A route parses, calls a class in {@code jobs} and renders; "Adding a page" in
 * docs/console.md has the conventions.
 */
package org.roadsight.app.console;
