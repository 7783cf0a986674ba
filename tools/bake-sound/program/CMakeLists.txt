anabasis_program(anabasis-bake-sound anabasis_synth)
