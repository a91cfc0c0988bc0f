"""Tables for papers. They need the booktabs and longtable packages."""

ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "\n": " ", "\r": " "}
    # After a row's end, LaTeX would take these for that command's options.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
    | {"−": "$-$", "≤": r"$\leq$", "≥": r"$\geq$", "₂": "$_2$", "≈": r"$\approx$"}
)
LONG_TEXT = 40


def to_latex(header: list[str], rows: list[list[str]], numeric: list[bool], caption: str) -> str:
    def line(cells: list[str]) -> str:
        return " & ".join(str(cell).translate(ESCAPES) for cell in cells) + r" \\"

    def alignment(column: int) -> str:
        wraps = any(len(row[column]) > LONG_TEXT for row in rows)
        return "r" if numeric[column] else r"p{0.3\linewidth}" if wraps else "l"

    lines = [
        rf"\begin{{longtable}}{{{''.join(map(alignment, range(len(header))))}}}",
        rf"\caption{{{caption.translate(ESCAPES)}}} \\",
        r"\toprule",
        line(header),
        r"\midrule\endhead",
        *map(line, rows),
        r"\bottomrule",
        r"\end{longtable}",
    ]
    return "\n".join(lines) + "\n"
