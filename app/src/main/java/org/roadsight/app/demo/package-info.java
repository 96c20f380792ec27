/**
 * The demo's drawn footage, written as an ordinary YOLO set, and its live cameras. Below it, {@code
 * scenes} decides what a frame shows, {@code painting} turns that into pixels, and both build on
 * {@code shapes}.
 */
package org.roadsight.app.demo;
