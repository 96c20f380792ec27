package org.roadsight.app.console.kit;

/** Whose name a decision is stored under. On loopback everyone is an administrator. */
public record User(String name, boolean administrator) {}
