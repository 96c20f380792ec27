/**
 * Has a model mark open answers, keeps its verdicts, and lets people audit them. Uses chats and
 * text files, and knows nothing of tasks or of the workspace.
 */
package org.roadsight.data.judging;
