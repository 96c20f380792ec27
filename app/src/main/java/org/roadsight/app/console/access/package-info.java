/** Who may see and change what: names on loopback, sign-in elsewhere, and never another site. */
package org.roadsight.app.console.access;
