import { join } from "node:path";
import { Failure } from "../support/failure.mjs";
import { chosenBrowser, firstWorking, installWithApt } from "./browser.mjs";

/**
 * Finds or installs a Firefox.
 * @returns {Promise<string>} Its path.
 */
export async function setUpFirefox() {
  const chosen = chosenBrowser("IK_CALCULATOR_FIREFOX");
  if (chosen) return chosen;
  const find = () => firstWorking(["firefox-esr", "firefox", ...usualPlaces()]);
  if (!find()) await installWithApt("firefox-esr");
  const path = find();
  if (path) return path;
  throw new Failure(
    "Could not install Firefox: install it, or set IK_CALCULATOR_FIREFOX to its path, " +
      "then try again.",
  );
}

function usualPlaces() {
  const { PROGRAMFILES } = process.env;
  if (PROGRAMFILES) return [join(PROGRAMFILES, "Mozilla Firefox", "firefox.exe")];
  return ["/Applications/Firefox.app/Contents/MacOS/firefox"];
}
