	.att_syntax
	.text
	.p2align	5
	.global	select_if_equal
	.type	select_if_equal, %function
select_if_equal:
	lfence
	movq	$0, %rax
	vpxor	%ymm0, %ymm0, %ymm0
	vmovdqu	(%rdx), %ymm1
	vpxor	(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	32(%rdx), %ymm1
	vpxor	32(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	64(%rdx), %ymm1
	vpxor	64(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	96(%rdx), %ymm1
	vpxor	96(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	128(%rdx), %ymm1
	vpxor	128(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	160(%rdx), %ymm1
	vpxor	160(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	192(%rdx), %ymm1
	vpxor	192(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	224(%rdx), %ymm1
	vpxor	224(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	256(%rdx), %ymm1
	vpxor	256(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	288(%rdx), %ymm1
	vpxor	288(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	320(%rdx), %ymm1
	vpxor	320(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	352(%rdx), %ymm1
	vpxor	352(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	384(%rdx), %ymm1
	vpxor	384(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	416(%rdx), %ymm1
	vpxor	416(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	448(%rdx), %ymm1
	vpxor	448(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	480(%rdx), %ymm1
	vpxor	480(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	512(%rdx), %ymm1
	vpxor	512(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	544(%rdx), %ymm1
	vpxor	544(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	576(%rdx), %ymm1
	vpxor	576(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	608(%rdx), %ymm1
	vpxor	608(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	640(%rdx), %ymm1
	vpxor	640(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	672(%rdx), %ymm1
	vpxor	672(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	704(%rdx), %ymm1
	vpxor	704(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	736(%rdx), %ymm1
	vpxor	736(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	768(%rdx), %ymm1
	vpxor	768(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	800(%rdx), %ymm1
	vpxor	800(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	832(%rdx), %ymm1
	vpxor	832(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	864(%rdx), %ymm1
	vpxor	864(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	896(%rdx), %ymm1
	vpxor	896(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	928(%rdx), %ymm1
	vpxor	928(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	960(%rdx), %ymm1
	vpxor	960(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	992(%rdx), %ymm1
	vpxor	992(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1024(%rdx), %ymm1
	vpxor	1024(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1056(%rdx), %ymm1
	vpxor	1056(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1088(%rdx), %ymm1
	vpxor	1088(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1120(%rdx), %ymm1
	vpxor	1120(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1152(%rdx), %ymm1
	vpxor	1152(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1184(%rdx), %ymm1
	vpxor	1184(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1216(%rdx), %ymm1
	vpxor	1216(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1248(%rdx), %ymm1
	vpxor	1248(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1280(%rdx), %ymm1
	vpxor	1280(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1312(%rdx), %ymm1
	vpxor	1312(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1344(%rdx), %ymm1
	vpxor	1344(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1376(%rdx), %ymm1
	vpxor	1376(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1408(%rdx), %ymm1
	vpxor	1408(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1440(%rdx), %ymm1
	vpxor	1440(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1472(%rdx), %ymm1
	vpxor	1472(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1504(%rdx), %ymm1
	vpxor	1504(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	vmovdqu	1536(%rdx), %ymm1
	vpxor	1536(%rcx), %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm1
	movq	$0, %rax
	movq	$1, %rcx
	vptest	%ymm1, %ymm1
	cmovne	%rcx, %rax
	movq	(%rdi), %rcx
	movq	(%rsi), %rdx
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	movq	%rcx, (%rdi)
	movq	8(%rdi), %rcx
	movq	8(%rsi), %rdx
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	movq	%rcx, 8(%rdi)
	movq	16(%rdi), %rcx
	movq	16(%rsi), %rdx
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	movq	%rcx, 16(%rdi)
	movq	24(%rdi), %rcx
	movq	24(%rsi), %rdx
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	movq	%rcx, 24(%rdi)
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
