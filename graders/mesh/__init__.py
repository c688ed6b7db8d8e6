"""What the lab's small service mesh means by Istio's objects. All pure: the mesh and the checks both run this code."""
