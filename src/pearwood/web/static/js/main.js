// The app as a server gives it out.

import { startApp } from "./app.js";

startApp();
