(* The arrays of lanes32.jazz, as 32-bit words. *)
require import AllCore WordArrays.
require export Lanes32Layout.
require export BArray8 BArray40 BArray256 BArray1024 BArray1248 BArray4096 BArray4160 BArray28672.

clone Words as PolyWords with theory A <- BArray4096, op length <- 1024,
  op entry <- Polys.entry, op below <- Polys.below proof * by done.
clone Words as PointWords with theory A <- BArray1024, op length <- 256,
  op entry <- Points.entry, op below <- Points.below proof * by done.
clone Words as StepWords with theory A <- BArray256, op length <- 64,
  op entry <- Steps.entry proof * by done.
clone Words as RandomWords with theory A <- BArray28672, op length <- 7168,
  op entry <- Random.entry proof * by done.
clone Words as ThresholdWords with theory A <- BArray1248, op length <- 312,
  op entry <- Thresholds.entry proof * by done.
