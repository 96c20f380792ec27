/** The wall's pages: they keep themselves current, and take operators' orders. */
import { keepCurrent } from "./wall-live.js";
import { takeOrders } from "./wall-orders.js";
import { showStills } from "./wall-stills.js";

const live = document.getElementById("live");
if (live) {
  takeOrders(live, keepCurrent(live));
  showStills(live);
}
