anabasis_library(anabasis_screens anabasis_pages anabasis_timing anabasis_world_picture
                 anabasis_story anabasis_baking anabasis_bot)
