	.att_syntax
	.text
	.p2align	5
	.global	ternary_prioritize_places
	.global	ternary_randomize_keys
	.global	ternary_pack
	.global	ternary_dot
	.global	ternary_running_sums
	.global	ternary_below
	.global	ternary_reduce
	.global	ternary_combine
	.type	ternary_prioritize_places, %function
ternary_prioritize_places:
	lfence
	movq	$0, %rax
	vmovdqu	glob_data + 0(%rip), %ymm0
	movq	$0, %rax
	jmp 	Lternary_prioritize_places$1
Lternary_prioritize_places$2:
	vpbroadcastw	(%rsi,%rax,2), %ymm1
	vpbroadcastw	(%rdx,%rax,2), %ymm2
	vmovdqu	glob_data + 32(%rip), %ymm3
	movq	$0, %rcx
	jmp 	Lternary_prioritize_places$3
	.p2align	5
Lternary_prioritize_places$4:
	vpcmpeqw	%ymm3, %ymm1, %ymm4
	vpand	%ymm2, %ymm4, %ymm4
	vpmaxuw	(%rdi,%rcx), %ymm4, %ymm4
	vmovdqu	%ymm4, (%rdi,%rcx)
	vpaddw	%ymm0, %ymm3, %ymm3
	addq	$32, %rcx
Lternary_prioritize_places$3:
	cmpq	$1664, %rcx
	jb  	Lternary_prioritize_places$4
	incq	%rax
Lternary_prioritize_places$1:
	cmpq	$224, %rax
	jb  	Lternary_prioritize_places$2
	ret
	.type	ternary_randomize_keys, %function
ternary_randomize_keys:
	lfence
	movq	$0, %rax
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lternary_randomize_keys$1
Lternary_randomize_keys$2:
	movq	(%rsi,%rcx), %rdx
	shrq	$0, %rdx
	shll	$2, %edx
	addl	%edx, (%rdi,%rax,4)
	movq	3(%rsi,%rcx), %rdx
	shrq	$6, %rdx
	shll	$2, %edx
	addl	%edx, 4(%rdi,%rax,4)
	movq	7(%rsi,%rcx), %rdx
	shrq	$4, %rdx
	shll	$2, %edx
	addl	%edx, 8(%rdi,%rax,4)
	movq	11(%rsi,%rcx), %rdx
	shrq	$2, %rdx
	shll	$2, %edx
	addl	%edx, 12(%rdi,%rax,4)
	addq	$4, %rax
	addq	$15, %rcx
Lternary_randomize_keys$1:
	cmpq	$832, %rax
	jb  	Lternary_randomize_keys$2
	ret
	.type	ternary_pack, %function
ternary_pack:
	lfence
	movq	$0, %rax
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lternary_pack$1
Lternary_pack$2:
	movzwl	8(%rsi,%rcx,2), %edx
	movzwl	6(%rsi,%rcx,2), %r8d
	imull	$3, %edx, %edx
	addl	%r8d, %edx
	movzwl	4(%rsi,%rcx,2), %r8d
	imull	$3, %edx, %edx
	addl	%r8d, %edx
	movzwl	2(%rsi,%rcx,2), %r8d
	imull	$3, %edx, %edx
	addl	%r8d, %edx
	movzwl	(%rsi,%rcx,2), %r8d
	imull	$3, %edx, %edx
	addl	%r8d, %edx
	movb	%dl, (%rdi,%rax)
	incq	%rax
	addq	$5, %rcx
Lternary_pack$1:
	cmpq	$166, %rax
	jb  	Lternary_pack$2
	ret
	.type	ternary_dot, %function
ternary_dot:
	lfence
	movq	$0, %rax
	vpxor	%ymm0, %ymm0, %ymm0
	movq	$0, %rcx
	jmp 	Lternary_dot$1
Lternary_dot$2:
	vmovdqu	(%rsi,%rcx), %ymm4
	vpmullw	(%rdx,%rcx), %ymm4, %ymm4
	vmovdqu	32(%rsi,%rcx), %ymm1
	vpmullw	32(%rdx,%rcx), %ymm1, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpaddw	%ymm4, %ymm0, %ymm0
	addq	$64, %rcx
Lternary_dot$1:
	cmpq	$1664, %rcx
	jb  	Lternary_dot$2
	vpsllq	$16, %ymm0, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm4
	vpsllq	$32, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpshufb	glob_data + 96(%rip), %ymm4, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpshufb	glob_data + 64(%rip), %ymm4, %ymm1
	vperm2i128	$8, %ymm1, %ymm1, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpshufb	glob_data + 64(%rip), %ymm4, %ymm4
	vperm2i128	$17, %ymm4, %ymm4, %ymm0
	vmovdqu	%ymm0, (%rdi)
	ret
	.type	ternary_running_sums, %function
ternary_running_sums:
	lfence
	movq	$0, %rax
	vpxor	%ymm0, %ymm0, %ymm0
	movq	$0, %rcx
	jmp 	Lternary_running_sums$1
Lternary_running_sums$2:
	vmovdqu	(%rdi,%rcx), %ymm4
	vpsllq	$16, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpsllq	$32, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpshufb	glob_data + 96(%rip), %ymm4, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpshufb	glob_data + 64(%rip), %ymm4, %ymm1
	vperm2i128	$8, %ymm1, %ymm1, %ymm1
	vpaddw	%ymm1, %ymm4, %ymm4
	vpshufb	glob_data + 64(%rip), %ymm4, %ymm1
	vperm2i128	$17, %ymm1, %ymm1, %ymm1
	vpaddw	%ymm0, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rdi,%rcx)
	vpaddw	%ymm1, %ymm0, %ymm0
	addq	$32, %rcx
Lternary_running_sums$1:
	cmpq	$1664, %rcx
	jb  	Lternary_running_sums$2
	ret
	.type	ternary_below, %function
ternary_below:
	lfence
	movq	$0, %rax
	vpbroadcastw	(%rsi), %ymm0
	vmovdqu	glob_data + 128(%rip), %ymm1
	movq	$0, %rcx
	jmp 	Lternary_below$1
Lternary_below$2:
	vpminuw	(%rdi,%rcx), %ymm0, %ymm4
	vpsubw	%ymm4, %ymm0, %ymm4
	vpminuw	%ymm1, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rdi,%rcx)
	addq	$32, %rcx
Lternary_below$1:
	cmpq	$1664, %rcx
	jb  	Lternary_below$2
	ret
	.type	ternary_reduce, %function
ternary_reduce:
	lfence
	movq	$0, %rax
	vpbroadcastw	(%rsi), %ymm0
	vpbroadcastw	2(%rsi), %ymm1
	vpbroadcastw	4(%rsi), %ymm2
	vpbroadcastw	6(%rsi), %ymm3
	vpbroadcastw	8(%rsi), %ymm4
	vpbroadcastw	10(%rsi), %ymm5
	movq	$0, %rcx
	jmp 	Lternary_reduce$1
Lternary_reduce$2:
	vpaddw	(%rdi,%rcx), %ymm0, %ymm6
	vpand	%ymm1, %ymm6, %ymm6
	vpaddw	%ymm2, %ymm6, %ymm6
	vpmulhuw	%ymm4, %ymm6, %ymm7
	vpmullw	%ymm3, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm6, %ymm6
	vpsubw	%ymm3, %ymm6, %ymm7
	vpminuw	%ymm7, %ymm6, %ymm6
	vpsubw	%ymm5, %ymm6, %ymm6
	vmovdqu	%ymm6, (%rdi,%rcx)
	addq	$32, %rcx
Lternary_reduce$1:
	cmpq	$1664, %rcx
	jb  	Lternary_reduce$2
	ret
	.type	ternary_combine, %function
ternary_combine:
	lfence
	movq	$0, %rax
	vpbroadcastw	(%rdx), %ymm0
	vpbroadcastw	2(%rdx), %ymm2
	vpbroadcastw	4(%rdx), %ymm5
	movq	$0, %rcx
	jmp 	Lternary_combine$1
Lternary_combine$2:
	vpmullw	(%rdi,%rcx), %ymm0, %ymm1
	vpmullw	(%rsi,%rcx), %ymm2, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpsubw	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi,%rcx)
	addq	$32, %rcx
Lternary_combine$1:
	cmpq	$1664, %rcx
	jb  	Lternary_combine$2
	ret
	.data
	.p2align	5
glob_data:
G$SIXTEENS:
	.byte	 16,   0,  16,   0,  16,   0,  16,   0,  16,   0,  16,   0,  16,   0,  16,   0
	.byte	 16,   0,  16,   0,  16,   0,  16,   0,  16,   0,  16,   0,  16,   0,  16,   0
G$LANE_NUMBERS:
	.byte	  0,   0,   1,   0,   2,   0,   3,   0,   4,   0,   5,   0,   6,   0,   7,   0
	.byte	  8,   0,   9,   0,  10,   0,  11,   0,  12,   0,  13,   0,  14,   0,  15,   0
G$EIGHTH_LANE:
	.byte	 14,  15,  14,  15,  14,  15,  14,  15,  14,  15,  14,  15,  14,  15,  14,  15
	.byte	 14,  15,  14,  15,  14,  15,  14,  15,  14,  15,  14,  15,  14,  15,  14,  15
G$FOURTH_LANE_UP:
	.byte	128, 128, 128, 128, 128, 128, 128, 128,   6,   7,   6,   7,   6,   7,   6,   7
	.byte	128, 128, 128, 128, 128, 128, 128, 128,   6,   7,   6,   7,   6,   7,   6,   7
G$ONES:
	.byte	  1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0
	.byte	  1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
