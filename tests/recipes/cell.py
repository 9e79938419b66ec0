from html import escape
from pathlib import Path
from IPython.display import display_html

script = Path("ik-calculator.js").read_text()
element = '<ik-calculator lengths="5, 2" x="4" y="4"></ik-calculator>'
page = escape(f'<!doctype html><html lang="en"><script>{script}</script>{element}')
frame = f'<iframe srcdoc="{page}" title="IK Calculator" width="100%" height="700"></iframe>'
display_html(frame, raw=True)
