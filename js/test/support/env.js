/** For programs whose output is compared. In a terminal, Node's test runner would have them print numbers in colour. */
export const env = { ...process.env, FORCE_COLOR: "0" };
