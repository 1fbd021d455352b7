// The club's styles are fetched only by those who have to do with it.

import { loadStylesheet } from "../lib/dom.js";

export const loadClubStyles = () => loadStylesheet(new URL("../../css/club.css", import.meta.url));
