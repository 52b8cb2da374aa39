name: Tagalog
