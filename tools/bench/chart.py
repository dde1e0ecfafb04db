"""A bar chart as SVG."""

from __future__ import annotations

_WIDTH, _LABELS, _ROW = 720, 190, 22
_HIGHLIGHTED = "opweave"


def bar_chart(title: str, groups: dict[str, dict[str, float]]) -> str:
    scale = (_WIDTH - _LABELS - 60) / max(value for bars in groups.values() for value in bars.values())
    y, parts = 48, [f'<text x="12" y="24" font-weight="bold">{title}</text>']
    for group, bars in groups.items():
        parts.append(f'<text x="12" y="{y + 12}">{group}</text>')
        for label, value in bars.items():
            colour = "#1f6feb" if label == _HIGHLIGHTED else "#9aa4b0"
            parts += [
                f'<text x="{_LABELS - 8}" y="{y + 12}" text-anchor="end">{label}</text>',
                f'<rect x="{_LABELS}" y="{y}" width="{value * scale:.1f}" height="16" fill="{colour}"/>',
                f'<text x="{_LABELS + value * scale + 6:.1f}" y="{y + 12}">{value:.2f}</text>',
            ]
            y += _ROW
        y += _ROW // 2
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{y}" font-family="sans-serif" font-size="13">'
    return "\n".join([head, '<rect width="100%" height="100%" fill="white"/>', *parts, "</svg>\n"])
