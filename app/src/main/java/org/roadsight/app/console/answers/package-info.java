/** The review of what writers wrote, its reviewers' agreement, and the audit of a judge. */
package org.roadsight.app.console.answers;
