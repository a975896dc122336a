// Lets an invitation reach a child who is at their home page.

import { watchForInvitations } from "./starting.js";

// A whole school may be here at once.
watchForInvitations(4000);
