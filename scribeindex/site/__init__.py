"""Pages from release JSON, and the site from the pages."""
