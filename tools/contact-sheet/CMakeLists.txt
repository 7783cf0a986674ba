anabasis_program(anabasis-contact-sheet anabasis_figures anabasis_baking anabasis_world CLI11::CLI11)
