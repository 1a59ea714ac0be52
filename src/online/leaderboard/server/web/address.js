// Behind a proxy, only the browser is sure of the site's address. This writes it into the commands.
for (const element of document.querySelectorAll("[data-address]")) {
  const url = new URL(element.getAttribute("data-address") ?? "", location.href);
  // Escape every character that a shell would treat as special.
  const path = url.pathname.replace(/[^\w./%~-]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  const address = url.origin + path.replace(/\/$/, "");
  element.textContent = address.includes("[") ? `"${address}"` : address;
}
