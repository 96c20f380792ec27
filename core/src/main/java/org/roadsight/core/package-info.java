/**
 * What every module needs: the failure that users see, safe writing, and the ways to native code.
 * Uses only the JDK.
 */
package org.roadsight.core;
