import { unpacked } from "../harness/debian.ts";

/** Where Wine is unpacked. libc-bin has the locale without which it garbles names beyond ASCII. */
export const installedWine = () => unpacked("wine", "wine64", "libc-bin");
