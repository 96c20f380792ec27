/** The addresses of stored pictures, and boxes drawn over any picture. Any area may use it. */
package org.roadsight.app.console.pictures;
