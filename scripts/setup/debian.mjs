import { attempt, output, say, which } from "./shell.mjs";

export const IS_ROOT = process.getuid?.() === 0;

/** Installs Debian packages, if the machine has apt and needs no password for it. */
export function installFromDebian(packages) {
  if (!which("apt-get") || !(IS_ROOT || output("sudo", ["-n", "true"]) !== undefined)) return;
  say(`installing ${packages.join(" and ")} from Debian`);
  const apt = (...args) => {
    const [command, ...rest] = [
      ...(IS_ROOT ? [] : ["sudo", "-n"]),
      "env",
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
      "-qq",
      // Another installer, such as the system's own updates, may be running.
      "--option=DPkg::Lock::Timeout=300",
      ...args,
    ];
    return attempt(command, rest);
  };
  if (apt("update")) apt("install", "-y", "--no-install-recommends", ...packages);
}
