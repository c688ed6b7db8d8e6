# The overlay builds, but none of its patches matches an object.
# fails: overlay/cronjob overlay/ingress apply/answers

# step: overlay
true
