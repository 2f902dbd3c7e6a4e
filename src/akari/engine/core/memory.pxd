# A memoryview would add 14,000 lines of C to each module that uses one.
cdef inline int* zeros(list blocks, int count) except NULL:
    # Nothing else sees these bytes, and the system gives their pages only once they are written.
    cdef bytes block = bytes(count * sizeof(int))
    blocks.append(block)
    return <int*><char*>block
