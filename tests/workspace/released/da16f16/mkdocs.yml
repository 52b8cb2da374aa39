# `scribeindex build` reads this file, and adds the navigation. No setting here asks another host for anything.
site_name: ScribeIndex
site_description: Which speech recognition service can a clinic trust?
docs_dir: published
site_dir: site
strict: true
# The pages then also open straight from the disk.
use_directory_urls: false
not_in_nav: "*"

theme:
  name: material
  font: false
  icon:
    logo: material/waveform
  features: [navigation.tabs, navigation.top, navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom

extra:
  generator: false
extra_css: [assets/scribeindex.css]

# Leave attr_list and snippets off: they would let users' text set attributes or read files.
markdown_extensions: [admonition, tables]
plugins: [search]
