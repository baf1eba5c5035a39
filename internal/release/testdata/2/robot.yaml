image: robot.pgm
resolution: 0.5
origin: [0, 0, 0]
occupied_thresh: 0.65
free_thresh: 0.196
