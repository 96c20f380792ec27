/**
 * What every area of the console is built from: routes, the visit that a route answers, and the
 * problems that it may throw. It knows no area.
 */
package org.roadsight.app.console.kit;
