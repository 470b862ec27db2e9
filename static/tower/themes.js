// Each theme's light, fog and wall edge; and its drone, as a root, an interval and a brightness.

const THEMES = {
  camp: ["#ffc670", "#0d1424", "#3f7a5c", [98, 7, 320]],
  landing: ["#ffd48f", "#140f24", "#94738c", [110, 4, 300]],
  gatehouse: ["#ffb84d", "#0e0c22", "#8580ad", [73.4, 7, 260]],
  cistern: ["#7fe8dc", "#06141f", "#549a9e", [65.4, 5, 200]],
  archive: ["#ffd98a", "#170d18", "#a06e48", [87.3, 3, 240]],
  kiln: ["#ff8a3d", "#170809", "#a85a3e", [55, 6, 420]],
  rime_gallery: ["#c9efff", "#0a1230", "#b4dcf5", [146.8, 14, 520]],
  hothouse: ["#d2f58a", "#07160f", "#5c9c62", [92.5, 9, 340]],
  belfry: ["#ffe9a8", "#0c1020", "#b0955c", [82.4, 19, 460]],
  mirror_hall: ["#e6d2ff", "#120c2b", "#b9aee6", [116.5, 11, 400]],
  dusk_throne: ["#ff9d6a", "#12061c", "#d9953f", [49, 13, 300]],
};

export function themeOf(view) {
  const id = view.theme in THEMES ? view.theme : "gatehouse";
  const [light, fog, edge, drone] = THEMES[id];
  return { id, light, fog, edge, drone };
}
