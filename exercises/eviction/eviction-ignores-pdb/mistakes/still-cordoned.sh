# fails: recover/uncordoned

# step: recover
ssh worker-1 rm /var/tmp/ballast
