anabasis_program(anabasis-contact-sheet anabasis_figures CLI11::CLI11)
