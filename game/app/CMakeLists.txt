anabasis_add_subfolders()
