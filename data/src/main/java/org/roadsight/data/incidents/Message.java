package org.roadsight.data.incidents;

/**
 * A notification, the same for every destination and every attempt.
 *
 * @param subject messages about one subject are delivered in order
 * @param type as in "incident.opened"
 * @param body JSON
 */
public record Message(String id, String subject, String type, String body) {}
